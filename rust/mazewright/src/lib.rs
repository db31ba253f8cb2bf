//! Level generators.
