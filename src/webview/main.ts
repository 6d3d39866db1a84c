import { connect } from './host';
import { Panel } from './panel';

connect(Panel);
