import { type LintRule, quote, replaceLine, withValue } from '../rule.ts';

export const pathWithoutSlash: LintRule = {
  code: 'path-without-slash',
  severity: 'error',
  *find({ robots }) {
    for (const line of robots.groups.flatMap((group) => group.rules)) {
      if (!/^[^/*]/.test(line.value) || line.value.includes('://')) continue;
      yield {
        line: line.number,
        explain: () => ({
          message: `${quote(line.value)} does not start with “/”.`,
          consequence: 'The rule matches no URL.',
          fix: 'Start the path with “/”.',
          quickFix: replaceLine('Add the slash', line, withValue(line, `/${line.value}`)),
        }),
      };
    }
  },
};
