//! The map as one web page that needs nothing else.

use serde_json::json;

use crate::{Sector, Universe};

impl Universe {
    /// The page's script describes the data, as `MapData`.
    pub fn to_html(&self, title: &str) -> String {
        let all = || 1..=Sector::MAX;
        let warps: Vec<_> = self.explored().map(|sector| [&[sector], self.warps(sector)].concat()).collect();
        let plotted = all().flat_map(|from| {
            self.warps_with_plotted(from)
                .iter()
                .filter(move |to| !self.warps(from).contains(to))
                .map(move |to| [from, *to])
        });
        let port = |sector| {
            let port = self.port(sector)?;
            Some(json!([sector, port.letters(), port.class(), port.0.map(|product| (product.amount, product.percent))]))
        };
        let ports: Vec<_> = all().filter_map(port).collect();
        let data = json!({"title": title, "warps": warps, "plotted": plotted.collect::<Vec<_>>(), "ports": ports});
        // The data goes in last, and with no `<`, so that a title can be neither a marker nor a tag.
        include_str!("../web/map.html")
            .replace("/* STYLE */", include_str!("../web/map.css"))
            .replace("/* VIEW */", include_str!("../web/view.js"))
            .replace("/* SCRIPT */", include_str!("../web/map.js"))
            .replace("/* DATA */", &data.to_string().replace('<', "\\u003c"))
    }
}
