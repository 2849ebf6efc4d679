//! `date`, which reads the simulated clock.

use crate::api::time;
use crate::console::{Context, Effect};

const DAYS: [&str; 7] = ["Thu", "Fri", "Sat", "Sun", "Mon", "Tue", "Wed"];
const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub fn run(_: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let mut format = match words.strip_prefix(&["-u"]).unwrap_or(words) {
        [] => "%a %b %e %T %Z %Y",
        [format] if format.starts_with('+') => &format[1..],
        _ => return Err("date takes only a format here".into()),
    };
    let now = effect.cluster().clock();
    let stamp = time::timestamp(now);
    let fields: Vec<&str> = stamp.split(['-', 'T', ':', 'Z']).collect();
    let [year, month, day, hour, minute, second, ..] = fields[..] else { return Err("the clock has no date".into()) };
    let mut text = String::new();
    while let Some((before, after)) = format.split_once('%') {
        let mut letters = after.chars();
        text += before;
        text += &match letters.next().unwrap_or('%') {
            'Y' => year.into(),
            'm' => month.into(),
            'd' => day.into(),
            'H' => hour.into(),
            'M' => minute.into(),
            'S' => second.into(),
            'e' => format!("{:>2}", day.trim_start_matches('0')),
            'F' => format!("{year}-{month}-{day}"),
            'T' => format!("{hour}:{minute}:{second}"),
            'a' => DAYS[now.div_euclid(86_400).rem_euclid(7) as usize].into(),
            'b' => MONTHS[month.parse::<usize>().unwrap_or(1) - 1].into(),
            's' => now.to_string(),
            'Z' => "UTC".into(),
            '%' => "%".into(),
            other => return Err(format!("the format %{other} is not supported here")),
        };
        format = letters.as_str();
    }
    effect.say(&(text + format));
    Ok(())
}
