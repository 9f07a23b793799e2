import { createHash } from 'node:crypto';
import type { AstroUserConfig } from 'astro';
import { THEME_BOOT } from '../stores/theme-boot.ts';

export const contentSecurityPolicy: NonNullable<AstroUserConfig['security']>['csp'] = {
  directives: [
    "default-src 'self'",
    "img-src 'self' data:",
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ],
  scriptDirective: {
    // Pagefind's engine is WebAssembly.
    resources: ["'self'", "'wasm-unsafe-eval'"],
    hashes: [`sha256-${createHash('sha256').update(THEME_BOOT).digest('base64')}`],
  },
};
