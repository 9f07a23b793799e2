declare namespace App {
  interface Locals {
    /** The entry whose page is being rendered, for MDX components and the prose pass. */
    entry?: import('./catalog/library.ts').AnyEntry;
  }
}
