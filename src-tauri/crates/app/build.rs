fn main() {
    println!("cargo::rerun-if-changed=demo");
    println!("cargo::rerun-if-changed=../../../themes");
}
