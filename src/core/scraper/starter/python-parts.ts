// What the Python and Scrapy starters share.
import { type Plan, visitHoursOf } from './plan.ts';

export const LIMITS = `MAX_TRIES = 5
MAX_WAIT = 600  # Seconds. Asked to wait longer, the scraper stops.`;

/** `delay` names the constant that holds the gap. */
export function backOffFunction(delay: string): string {
  return `def back_off(retry_after, tries):
    """Seconds to wait. Retry-After is a number of seconds or a date."""
    if retry_after.isdecimal():
        return int(retry_after)
    date = parsedate_tz(retry_after)
    if date:
        return mktime_tz(date) - time.time()
    return min(max(${delay}, 1) * 2**tries, MAX_WAIT)`;
}

/** Empty when the site names no hours. */
export function visitHoursFunction(plan: Plan): string {
  const hours = visitHoursOf(plan);
  if (!hours) return '';
  return `def until_visit_time():
    """${hours.note}"""
    since_opening = (time.time() - ${hours.opens}) % 86400
    return 0 if since_opening < ${hours.lasts} else 86400 - since_opening


`;
}
