//! Which addresses belong to the public internet.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

/// Each is an address and the length of its prefix.
const SPECIAL_V4: [([u8; 4], u32); 14] = [
    ([0, 0, 0, 0], 8),       // This host
    ([10, 0, 0, 0], 8),      // Private
    ([100, 64, 0, 0], 10),   // Carriers and overlay networks
    ([127, 0, 0, 0], 8),     // Loopback
    ([169, 254, 0, 0], 16),  // Link-local, with the clouds' metadata services
    ([172, 16, 0, 0], 12),   // Private
    ([192, 0, 0, 0], 24),    // Protocol assignments
    ([192, 0, 2, 0], 24),    // Documentation
    ([192, 88, 99, 0], 24),  // 6to4 relays
    ([192, 168, 0, 0], 16),  // Private
    ([198, 18, 0, 0], 15),   // Benchmarks
    ([198, 51, 100, 0], 24), // Documentation
    ([203, 0, 113, 0], 24),  // Documentation
    ([224, 0, 0, 0], 3),     // Multicast, reserved and broadcast
];
/// Azure's host agent answers here, outside every special range.
const AZURE_HOST: Ipv4Addr = Ipv4Addr::new(168, 63, 129, 16);

pub fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => is_public_v4(address),
        IpAddr::V6(address) => is_public_v6(address),
    }
}

fn is_public_v4(address: Ipv4Addr) -> bool {
    let is_in = |(start, bits): &([u8; 4], u32)| {
        (address.to_bits() ^ u32::from_be_bytes(*start)) >> (32 - bits) == 0
    };
    address != AZURE_HOST && !SPECIAL_V4.iter().any(is_in)
}

fn is_public_v6(address: Ipv6Addr) -> bool {
    let carried = |high: u16, low: u16| Ipv4Addr::from_bits(u32::from(high) << 16 | u32::from(low));
    match address.segments() {
        // IPv4-mapped, NAT64 and 6to4 each lead to the IPv4 address that they carry.
        [0, 0, 0, 0, 0, 0xffff, high, low]
        | [0x64, 0xff9b, 0, 0, 0, 0, high, low]
        | [0x2002, high, low, ..] => is_public_v4(carried(high, low)),
        // Protocol assignments with Teredo, and documentation.
        [0x2001, 0..=0x1ff | 0xdb8, ..] | [0x3fff, 0..=0xfff, ..] => false,
        [first, ..] => (0x2000..=0x3fff).contains(&first),
    }
}
