//! The whole numbers of `$((…))`.

/// From the loosest to the tightest. Each stands before those that it begins with.
const LEVELS: [&[&str]; 4] = [&["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];
const LONGEST: usize = 200;

pub fn evaluate(text: &str, variables: &[(String, String)]) -> Result<i64, String> {
    if text.len() > LONGEST {
        return Err(format!("$((…)) may hold at most {LONGEST} characters"));
    }
    let mut reader = Reader { rest: text, variables };
    let value = reader.level(0).filter(|_| reader.rest.trim().is_empty());
    value.ok_or_else(|| {
        format!("$(({text})) has no value: use whole numbers, names, + - * / % and comparisons, and do not divide by 0")
    })
}

struct Reader<'a> {
    rest: &'a str,
    variables: &'a [(String, String)],
}

impl Reader<'_> {
    fn take(&mut self, sign: &str) -> bool {
        self.rest.trim_start().strip_prefix(sign).inspect(|rest| self.rest = rest).is_some()
    }

    fn level(&mut self, level: usize) -> Option<i64> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.level(level + 1)?;
        while let Some(&operator) = operators.iter().find(|operator| self.take(operator)) {
            let right = self.level(level + 1)?;
            left = match operator {
                "+" => left.wrapping_add(right),
                "-" => left.wrapping_sub(right),
                "*" => left.wrapping_mul(right),
                "/" => left.checked_div(right)?,
                "%" => left.checked_rem(right)?,
                _ => compares(operator, left.cmp(&right)).into(),
            };
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<i64> {
        if self.take("(") {
            return self.level(0).filter(|_| self.take(")"));
        }
        if self.take("-") {
            return self.operand().map(i64::wrapping_neg);
        }
        let text = self.rest.trim_start();
        let word;
        (word, self.rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
        if !super::expand::is_name(word) {
            return word.parse().ok();
        }
        let value = self.variables.iter().find(|(name, _)| name == word);
        Some(value.and_then(|(_, value)| value.trim().parse().ok()).unwrap_or(0))
    }
}

/// Whether an operator such as `<=` holds of two values that are in this order.
pub fn compares(operator: &str, order: std::cmp::Ordering) -> bool {
    match operator {
        "<" => order.is_lt(),
        "<=" => order.is_le(),
        ">" => order.is_gt(),
        ">=" => order.is_ge(),
        "!=" => order.is_ne(),
        _ => order.is_eq(),
    }
}
