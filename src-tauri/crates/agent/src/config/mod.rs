//! The agent's settings, from every place that has a say.
