//! Other programs: the environment that they get, starting them, and ending all that they started.
