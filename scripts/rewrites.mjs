// Plugins that change source text by a pattern, to make the command start faster.

/**
 * Replaces `pattern` in each of the `files` that has `sign`. A miss would only show as a slower start, so it fails the
 * build: in a file that has the sign, or if no file has it.
 */
function rewrite({ name, files, sign, pattern, replacement }) {
  let hasMatched = false;
  return {
    name,
    transform: {
      filter: { id: files },
      handler(code, id) {
        if (!sign.test(code)) return null;
        if (!pattern.test(code)) throw new Error(`${name}: ${id} does not match ${pattern}`);
        hasMatched = true;
        return code.replace(pattern, replacement);
      },
    },
    buildEnd(error) {
      if (!error && !hasMatched) throw new Error(`${name}: nothing in ${files} matches ${sign}`);
    },
  };
}

/** Only `explain` reads a rule's manual, and V8 loads a text inside a function only when it is called. */
export function lazyManuals() {
  return rewrite({
    name: 'lazy-manuals',
    files: '**/src/rules/*/*.ts',
    sign: /^export default [^]*\bmanual: \{/m,
    pattern: /^ {2}manual: (\{\n[^]*?^ {2}\}),$/m,
    replacement: '  manual: () => ($1),',
  });
}

/** commander needs it only for commands that are programs of their own, and it takes milliseconds to load. */
export function noChildProcess() {
  return rewrite({
    name: 'no-child-process',
    files: '**/node_modules/commander/**',
    sign: /['"](?:node:)?child_process['"]/,
    pattern: /require\('node:child_process'\)/,
    replacement: 'undefined',
  });
}
