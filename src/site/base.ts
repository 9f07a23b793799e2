/** A site address such as `/rules/combat/`, under the base path. Other links pass through. */
export function withBase(address: string): string {
  return /^\/(?!\/)/.test(address) ? import.meta.env.BASE_URL + address.slice(1) : address;
}
