export { lintRobots } from './core/lint/lint.ts';
export type { Problem, Severity } from './core/lint/problem.ts';
export { type ParseOptions, parseRobots } from './core/parse.ts';
export { parseRetryAfter } from './core/retry-after.ts';
export type {
  Agent,
  AgentProfile,
  CheckResult,
  Pacing,
  RequestRate,
  Robots,
  Rule,
  StandardDialect,
  TimeWindow,
} from './core/types.ts';
