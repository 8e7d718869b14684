"""Files that look after themselves, on disk or in a browser. Nothing here knows about dice."""
