//! Where finished files and notes go.

use crate::error::{Error, Problem};

/// Takes each file as soon as it is finished, from any thread.
pub type Sink<'a> = &'a (dyn Fn(&str, Vec<u8>) -> Result<(), Error> + Sync);

/// Takes what the author should know about a print, whether or not it succeeds.
pub type Note<'a> = &'a dyn Fn(&Problem);
