"""What the desktop or the browser offers beyond Pyxel: window, files, clipboard and page."""
