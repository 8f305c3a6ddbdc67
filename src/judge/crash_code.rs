//! The statuses with which Windows ends a program that crashes.

const NAMES: [(u32, &str); 11] = [
    (0xC000_0005, "STATUS_ACCESS_VIOLATION"),
    (0xC000_0017, "STATUS_NO_MEMORY"),
    (0xC000_001D, "STATUS_ILLEGAL_INSTRUCTION"),
    (0xC000_0094, "STATUS_INTEGER_DIVIDE_BY_ZERO"),
    (0xC000_0095, "STATUS_INTEGER_OVERFLOW"),
    (0xC000_00FD, STACK_OVERFLOW),
    (0xC000_0135, "STATUS_DLL_NOT_FOUND"),
    (0xC000_0139, "STATUS_ENTRYPOINT_NOT_FOUND"),
    (0xC000_013A, "STATUS_CONTROL_C_EXIT"),
    (0xC000_0374, "STATUS_HEAP_CORRUPTION"),
    (0xC000_0409, "STATUS_STACK_BUFFER_OVERRUN"),
];

pub const STACK_OVERFLOW: &str = "STATUS_STACK_OVERFLOW";

/// The name that Windows has for a status, if it is one of the common crashes.
pub fn crash_name(status: i32) -> Option<&'static str> {
    NAMES.iter().find(|&&(code, _)| code == status as u32).map(|&(_, name)| name)
}
