/** Emotions, their scales and the scorer's interface. It is safe in a browser, so the caches are imported by name. */
export * from './emotions';
export * from './intents';
export * from './learned';
export * from './passage';
export * from './quantiles';
export * from './reference';
export * from './scale';
export * from './scorer';
export * from './sentence-summary';
export * from './shaver';
export * from './told/told';
export * from './trajectory';
