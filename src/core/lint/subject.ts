import type { ByteString } from '../bytes.ts';
import { RobotsFile } from '../robots-file.ts';

/** A file under inspection, with what several rules need to know about it. */
export class Subject {
  readonly robots: RobotsFile;

  constructor(readonly file: ByteString) {
    this.robots = new RobotsFile(file, 'rfc9309');
  }
}
