import type { ByteString } from '../../core/bytes.ts';
import { lintFile } from '../../core/lint/lint.ts';

addEventListener('message', ({ data }: MessageEvent<ByteString>) => postMessage(lintFile(data)));
