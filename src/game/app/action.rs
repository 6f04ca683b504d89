//! What a button or a key asks for: any event, to be triggered later for whoever observes it.

use std::{any::Any, fmt, sync::Arc};

use bevy::prelude::*;

#[derive(Component, Clone)]
pub struct Action(Arc<dyn AnyEvent>);

trait AnyEvent: Any + fmt::Debug + Send + Sync {
    fn trigger(&self, world: &mut World);
    fn is(&self, other: &dyn Any) -> bool;
}

impl<E> AnyEvent for E
where
    E: for<'a> Event<Trigger<'a>: Default> + Clone + fmt::Debug + PartialEq,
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
    E: for<'a> Event<Trigger<'a>: Default> + Clone + fmt::Debug + PartialEq,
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

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
