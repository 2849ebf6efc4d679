//! The HTML that an author copies into a course. The author's text stays text in it.

/// Also blank lines, at which Markdown would end the HTML and start on the YAML.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '\n' if escaped.rsplit('\n').next().is_some_and(|line| line.trim().is_empty()) => escaped += "&#10;",
            _ => escaped.push(c),
        }
    }
    escaped
}

fn attribute(name: &str, value: &str) -> String {
    if value.is_empty() { format!(" {name}") } else { format!(" {name}=\"{}\"", escape(value).replace('"', "&quot;")) }
}

pub fn percent_encode(text: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.,/".contains(&byte);
    text.bytes().map(|byte| if is_plain(byte) { char::from(byte).into() } else { format!("%{byte:02X}") }).collect()
}

/// The embed's address. An option without a value is a flag.
pub fn address(page_url: &str, options: &[(String, String)], fragment: &str) -> String {
    let parameter = |(name, value): &(String, String)| {
        format!("&{name}{}{}", if value.is_empty() { "" } else { "=" }, percent_encode(value))
    };
    format!(
        "{page_url}?embed{}{}{fragment}",
        options.iter().map(parameter).collect::<String>(),
        if fragment.is_empty() { "" } else { "#" }
    )
}

pub fn iframe(address: &str, height: u32) -> String {
    format!(
        "<iframe{} title=\"Endpoints Playground\" width=\"100%\" height=\"{height}\" \
         frameborder=\"0\" loading=\"lazy\" allow=\"clipboard-write\"></iframe>",
        attribute("src", address)
    )
}

/// Without the `div`, Python-Markdown would put the element in a paragraph, which the `pre` would end.
pub fn element(page_url: &str, options: &[(String, String)], text: &str) -> String {
    let attributes: String = options.iter().map(|(name, value)| attribute(name, value)).collect();
    let inline = if text.is_empty() { String::new() } else { format!("<pre>{}</pre>\n", escape(text.trim_end())) };
    format!(
        "<script defer{}></script>\n\n<div><endpoints-playground{attributes}>\n{inline}</endpoints-playground></div>",
        attribute("src", &format!("{page_url}embed.js"))
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_cannot_leave_its_place() {
        let options = [("note-1".into(), "\"><b>&".into()), ("readonly".into(), String::new())];
        let element = super::element("https://example.test/", &options, "a: </pre>\n\nb: 1\n");
        assert!(element.contains("<endpoints-playground note-1=\"&quot;&gt;&lt;b&gt;&amp;\" readonly>"), "{element}");
        assert!(element.contains("<pre>a: &lt;/pre&gt;\n&#10;b: 1</pre>"), "{element}");
        assert_eq!(super::address("h/", &options, "v1.x"), "h/?embed&note-1=%22%3E%3Cb%3E%26&readonly#v1.x");
    }
}
