/** Change the address of the present history entry. */
export function replaceAddress(address: string) {
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // Safari limits how often this may happen; a later change catches up.
  }
}
