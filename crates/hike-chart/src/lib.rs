//! Read and check a hiker's distance chart, and plan routes on it.
