import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { ContentError, readLibrary } from '../../catalog/read.ts';

/** Fails a build with every fault in the content at once. The dev server reports them and carries on. */
export function checkContent(): AstroIntegration {
  return {
    name: 'zlda:content',
    hooks: {
      'astro:config:setup': ({ config, command, logger }) => {
        try {
          readLibrary(fileURLToPath(new URL('content', config.root)));
        } catch (error) {
          if (!(error instanceof ContentError)) throw error;
          // The fault is in the author's files, so our stack would only distract.
          error.stack = '';
          if (command !== 'dev') throw error;
          logger.error(error.message);
        }
      },
    },
  };
}
