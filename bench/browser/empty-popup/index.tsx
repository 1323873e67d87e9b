import { render } from 'preact';

// The least that a Preact popup can do, which is the floor that ours is measured against.
render(<p role="status">Empty</p>, document.body);
