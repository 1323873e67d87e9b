import { testStarter, testStarterReading } from '../starter-contract.ts';
import { PYTHON } from './python.ts';

const runner = { name: 'Python', command: PYTHON, args: ['scraper.py'] };

testStarter(runner);
testStarterReading(runner);
