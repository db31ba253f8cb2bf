//! A signal connection that lasts as long as its owner keeps it.

use godot::prelude::*;

/// Calls the engine's `connect` by its name. gdext's own `connect` would also keep track of the
/// connection, and warn about it when the editor quits.
pub fn connect<T: Inherits<Object>>(source: &Gd<T>, signal: &str, callable: &Callable) {
    source
        .clone()
        .upcast::<Object>()
        .call("connect", &[signal.to_variant(), callable.to_variant()]);
}

/// Disconnects when dropped. It keeps neither end alive.
pub struct Subscription {
    source: InstanceId,
    signal: &'static str,
    callable: Callable,
}

impl Subscription {
    pub fn new<T: Inherits<Object>>(
        source: &Gd<T>,
        signal: &'static str,
        handler: impl Fn(&[&Variant]) + 'static,
    ) -> Self {
        let callable = Callable::from_fn(signal, move |arguments| handler(arguments));
        connect(source, signal, &callable);
        Self { source: source.instance_id(), signal, callable }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        if let Ok(mut source) = Gd::<Object>::try_from_instance_id(self.source)
            && source.is_connected(self.signal, &self.callable)
        {
            source.disconnect(self.signal, &self.callable);
        }
    }
}
