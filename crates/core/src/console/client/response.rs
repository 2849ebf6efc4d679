//! An HTTP response, as far as a client shows it.

#[derive(Clone)]
pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
}

impl Response {
    pub fn new(status: u16, body: String) -> Self {
        let content_type = match body.trim_start().chars().next() {
            Some('<') => "text/html",
            Some('{') => "application/json",
            _ => "text/plain",
        };
        let headers = vec![("Content-Type", content_type.into()), ("Content-Length", body.len().to_string())];
        Self { status, headers, body }
    }

    /// The page with which nginx reports a status of its own.
    pub fn of_nginx(status: u16, server: &str) -> Self {
        let title = format!("{status} {}", reason(status));
        let page = format!(
            "<html>\n<head><title>{title}</title></head>\n<body>\n<center><h1>{title}</h1></center>\n\
             <hr><center>{server}</center>\n</body>\n</html>\n"
        );
        Self::new(status, page)
    }

    pub fn with(mut self, name: &'static str, value: Option<String>) -> Self {
        let place = if name == "Server" { 0 } else { self.headers.len() };
        self.headers.splice(place..place, value.map(|value| (name, value)));
        self
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(own, _)| *own == name).map(|(_, value)| value.as_str())
    }

    pub fn status_line(&self) -> String {
        format!("HTTP/1.1 {} {}", self.status, reason(self.status))
    }

    pub fn head(&self) -> Vec<String> {
        let headers = self.headers.iter().map(|(name, value)| format!("{name}: {value}"));
        [self.status_line()].into_iter().chain(headers).collect()
    }
}

pub fn reason(status: u16) -> &'static str {
    match status {
        200 => "OK",
        201 => "Created",
        204 => "No Content",
        301 => "Moved Permanently",
        302 => "Found",
        303 => "See Other",
        307 => "Temporary Redirect",
        308 => "Permanent Redirect",
        400 => "Bad Request",
        401 => "Unauthorized",
        403 => "Forbidden",
        404 => "Not Found",
        405 => "Method Not Allowed",
        500 => "Internal Server Error",
        502 => "Bad Gateway",
        503 => "Service Unavailable",
        504 => "Gateway Timeout",
        _ => "",
    }
}
