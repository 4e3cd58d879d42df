//! The page's two cookies. Neither logs anybody in, but each lets a browser fetch the pictures and sounds that its
//! user may see.

use axum::http::header::{self, HeaderMap, HeaderName};
use engine::tokens::{is_secret, random_secret};

const LOGIN: &str = "greathall";
const GUEST: &str = "greathall_guest";
const GUEST_SECONDS: u32 = 30 * 86_400;

pub(super) struct Cookies {
    /// A login can be resumed only with the cookie that it began with.
    pub login: Option<String>,
    /// This leads a browser back to its plays of the games that it has opened by a link.
    pub guest: Option<String>,
}

type SetCookie = Option<[(HeaderName, String); 1]>;

fn set(cookie: String, is_tls: bool) -> [(HeaderName, String); 1] {
    [(header::SET_COOKIE, format!("{cookie}; HttpOnly; SameSite=Lax{}", if is_tls { "; Secure" } else { "" }))]
}

impl Cookies {
    pub fn of(headers: &HeaderMap) -> Cookies {
        let named = |name: &str| {
            let lists = headers.get_all(header::COOKIE).into_iter().filter_map(|list| list.to_str().ok());
            let mut pairs = lists.flat_map(|list| list.split(';')).filter_map(|pair| pair.trim().split_once('='));
            pairs.find(|(known, _)| *known == name).map(|(_, value)| value.to_string())
        };
        Cookies { login: named(LOGIN), guest: named(GUEST).filter(|secret| is_secret(secret)) }
    }

    /// Returns the header that gives a browser its login cookie, unless it has one.
    pub fn start_login(&self, is_tls: bool) -> SetCookie {
        random_secret().filter(|_| self.login.is_none()).map(|secret| set(format!("{LOGIN}={secret}"), is_tls))
    }

    /// Returns the header that makes a browser's guest cookie last for another 30 days.
    pub fn renew_guest(self, is_tls: bool) -> SetCookie {
        let secret = self.guest.or_else(random_secret)?;
        Some(set(format!("{GUEST}={secret}; Path=/; Max-Age={GUEST_SECONDS}"), is_tls))
    }
}
