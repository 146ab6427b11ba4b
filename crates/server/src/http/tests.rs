//! What a test cannot reach from loopback.

use super::Site;

#[test]
fn on_a_network_it_answers_only_to_names_that_no_stranger_can_own() {
    let site = Site::new("192.168.1.5:8620".parse().unwrap(), None);
    for host in ["192.168.1.5:8620", "[fe80::1]:8620", "Laptop:8620", "laptop.local"] {
        assert!(site.answers_to(host), "{host}");
    }
    for host in ["evil.example", "192.168.1.5.evil.example:8620", "", "a b"] {
        assert!(!site.answers_to(host), "{host}");
    }
    assert_eq!(site.shared_addresses(), ["http://192.168.1.5:8620"]);
    assert!(!site.is_private());
}
