//! `include_dir` cannot tell Cargo that it reads the shipped game.

fn main() {
    println!("cargo::rerun-if-changed=skerry-light");
}
