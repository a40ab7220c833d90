//! The angle between a clock's hands, exactly.
