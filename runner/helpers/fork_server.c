/* Linked first into every C and C++ program. Dormant unless refute starts it as a server. */
#include "protocol.h"
