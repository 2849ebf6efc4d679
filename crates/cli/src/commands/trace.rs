//! `endpoints trace`.

use endpoints_core::{HopVerdict, Request};

use crate::args::Options;
use crate::excerpt::one_line;
use crate::outcome::Outcome;

#[derive(clap::Args)]
pub struct Trace {
    /// HOST:PORT, or a URL
    target: String,
    /// The client: pod/NAME, pod for any pod without labels (the default), or outside
    #[arg(long, value_name = "CLIENT")]
    from: Option<String>,
    /// Where `pod` runs, or `outside` arrives
    #[arg(long)]
    node: Option<String>,
    /// TCP (the default), UDP or SCTP
    #[arg(long)]
    protocol: Option<String>,
    /// The HTTP method, for a route to match; GET by default
    #[arg(long)]
    method: Option<String>,
    /// An HTTP header, for a route to match; may be given more than once
    #[arg(long, short = 'H', value_name = "NAME: VALUE")]
    header: Vec<String>,
}

impl Trace {
    pub fn run(&self, options: &Options) -> Result<Outcome, String> {
        let mut request = Request::to(&self.target);
        request.from.clone_from(&self.from);
        request.node.clone_from(&self.node);
        request.protocol.clone_from(&self.protocol);
        request.method.clone_from(&self.method);
        request.headers.clone_from(&self.header);
        request.namespace.clone_from(&options.namespace);
        let analysis = options.analysis()?;
        let trace = analysis.trace(&request)?;
        let stdout = match options.output.as_deref() {
            None => text(&self.target, &trace),
            Some("json") => serde_json::to_string_pretty(&trace).map_err(|error| error.to_string())? + "\n",
            Some(other) => return Err(format!("trace prints json, not \"{other}\"")),
        };
        // A rejected object is worth hearing of, but only the request decides the status.
        let status = u8::from(!trace.outcome.arrives());
        Ok(Outcome { status, ..Outcome::printed(stdout).with_refusals(&analysis) })
    }
}

fn text(target: &str, trace: &endpoints_core::Trace) -> String {
    let hops = trace.hops.iter().map(|hop| {
        let mark = match hop.verdict {
            HopVerdict::Pass => '✓',
            HopVerdict::Fail => '✕',
            HopVerdict::Partial => '◐',
            _ => '?',
        };
        let place = hop.lines.first().map(|place| format!(" ({}:{})", place.file, place.line)).unwrap_or_default();
        format!("{mark} {:13}  {}{place}", hop.name, hop.reason)
    });
    let lines = [format!("{target} from {}", trace.client)].into_iter().chain(hops).chain([trace.summary.clone()]);
    lines.map(|line| one_line(&line) + "\n").collect()
}
