//! A model server on loopback that follows a script, and rejects what the real APIs reject.
