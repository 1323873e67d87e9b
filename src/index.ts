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
