"""Every pad is drawn by one view. A layout only says where its parts lie."""
