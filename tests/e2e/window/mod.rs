//! The page in the real window.
