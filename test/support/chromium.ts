import { findChromium } from '../../src/toolchain/launcher/chromium.mjs';

export const launchOptions = {
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
};
