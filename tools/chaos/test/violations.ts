export const NO_VIOLATIONS = { lostUpdates: 0, overlaps: 0, tokensOutOfOrder: 0, hangs: 0, crashes: 0 };
