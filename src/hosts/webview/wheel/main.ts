import { connect } from '../host';
import { WheelPage } from './page';

connect(WheelPage);
