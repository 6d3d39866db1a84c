/** What every layer uses. The word lists, statistics, the log and the queue are imported by name. */
export * from './errors';
export * from './job';
export * from './lists';
export * from './random';
export * from './sentence';
export * from './span';
export * from './words';
