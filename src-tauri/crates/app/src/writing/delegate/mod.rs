//! Handing a write to the project's own SAIPEN engine.

mod approval;
