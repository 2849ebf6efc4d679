//! `kubectl proxy`. It returns at once, as if it ran in another terminal.

use super::{Reach, Verb};
use crate::console::client::forward::Forward;
use crate::console::{Call, Context, Effect, Flag, complete};

const PORT: Flag = Flag::valued("port", "PORT").short('p');

pub const VERB: Verb =
    Verb { name: "proxy", arguments: "", flags: &[PORT], reach: Reach::Changes, run, complete: complete::nothing };

fn run(_: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let local = call.value(&PORT).unwrap_or("8001").parse().map_err(|_| "--port takes a number up to 65535")?;
    effect.say(&format!("Starting to serve on 127.0.0.1:{local}"));
    Forward { local, to: None }.start(&mut effect.shell);
    Ok(())
}
