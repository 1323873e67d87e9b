import { holdLaunchMessage, type Launch, takeLaunchMessage } from '../platform/pages.ts';

/** Hands what the popup knows to the workbench tab that it opens. */
export function serveLaunches(): void {
  const held = new Map<string, Launch>();
  holdLaunchMessage.handle(async (launch) => {
    const ticket = crypto.randomUUID();
    held.set(ticket, launch);
    return ticket;
  });
  takeLaunchMessage.handle(async (ticket) => {
    const launch = held.get(ticket) ?? null;
    held.delete(ticket);
    return launch;
  });
}
