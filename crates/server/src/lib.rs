//! Serves the game to browsers.
