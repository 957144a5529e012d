//! What release 0.1.0 took and this engine has no use for. It is accepted with a warning.

/// Each of these could also begin with `network_`.
const OPTIONS: &str = "credit_radius far_share growth_rate placement_rate kind_rate cooling heat \
    doubt root_sharpness curiosity tree_sharpness growth_exploration placement_exploration \
    gain_visits recall horizon patience deepening fading advice habit noise least_deviation \
    trusted_visits exchange_interval value_floor expansion";

pub fn is_option(name: &str) -> bool {
    let was_option = match name.strip_prefix("network_") {
        Some("floor" | "nodes") => true,
        None if name == "caution" => true,
        twin => OPTIONS.split(' ').any(|known| known == twin.unwrap_or(name)),
    };
    was_option && !super::Settings::has(name)
}

pub fn is_quick_policy(file: &[u8]) -> bool {
    file.starts_with(b"SFGW")
}
