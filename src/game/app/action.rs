//! What a button or a key asks for: any event, to be triggered later for whoever observes it.

use std::{any::Any, sync::Arc};

use bevy::prelude::*;

#[derive(Component, Clone)]
pub struct Action(Arc<dyn AnyEvent>);

trait AnyEvent: Any + Send + Sync {
    fn trigger(&self, world: &mut World);
    fn is(&self, other: &dyn Any) -> bool;

    /// In place of `Debug`, which would add every event's fields to the web's download.
    #[cfg(test)]
    fn name(&self) -> &str {
        std::any::type_name::<Self>()
    }
}

impl<E> AnyEvent for E
where
    E: for<'a> Event<Trigger<'a>: Default> + Clone + PartialEq,
{
    fn trigger(&self, world: &mut World) {
        world.trigger(self.clone());
    }

    fn is(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl<E> From<E> for Action
where
    E: for<'a> Event<Trigger<'a>: Default> + Clone + PartialEq,
{
    fn from(event: E) -> Self {
        Self(Arc::new(event))
    }
}

impl Command for Action {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.0.trigger(world);
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.0.is(&*other.0)
    }
}

#[cfg(test)]
impl std::fmt::Debug for Action {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.0.name())
    }
}
