"""The Tour's page of RECORDS."""
