//! `jobs`, `kill` and `pkill` at the outer prompt. Only a forwarded port outlasts its command, so each job is one.

use crate::console::{Context, Effect};

pub fn list(context: Context, _: &[&str], effect: &mut Effect) -> Result<(), String> {
    for (forward, number) in context.shell.forwards.iter().zip(1..) {
        effect.say(&format!("[{number}]  Running  {}", forward.command()));
    }
    Ok(())
}

pub fn kill(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let jobs: Vec<&str> = words.iter().copied().filter(|word| !word.starts_with('-')).collect();
    if jobs.is_empty() {
        return Err("kill needs a job, such as %1".into());
    }
    for job in jobs {
        let forwards = &context.shell.forwards;
        let numbered = || forwards.get(job.strip_prefix('%')?.parse::<usize>().ok()?.checked_sub(1)?);
        match if matches!(job, "%" | "%%" | "%+") { forwards.last() } else { numbered() } {
            Some(forward) => effect.shell.forwards.retain(|own| own != forward),
            None => effect.fail(&format!("kill: {job}: no such job")),
        }
    }
    Ok(())
}

pub fn kill_by_name(_: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let name = words.iter().rfind(|word| !word.starts_with('-')).ok_or("name the program")?;
    if effect.shell.forwards.is_empty() || !["kubectl", "port-forward", "proxy"].iter().any(|word| name.contains(word))
    {
        effect.output.exit_code = 1;
    } else {
        effect.shell.forwards.clear();
    }
    Ok(())
}
