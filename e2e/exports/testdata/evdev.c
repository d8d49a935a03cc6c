// Preloaded into a program, this makes the file that SDL_JOYSTICK_DEVICE names, a pipe, pass
// for a pad's event device. The SDL in an export is too old for virtual joysticks.
//
// FC_PAD is hexadecimal numbers: the bus, vendor, product and version, a bit for each axis's code, and each button's code.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static void set(unsigned char *bits, int bit) { bits[bit / 8] |= 1 << bit % 8; }

int ioctl(int fd, unsigned long request, ...) {
	va_list args;
	va_start(args, request);
	void *out = va_arg(args, void *);
	va_end(args);
	if (_IOC_TYPE(request) != 'E') {
		int (*real)(int, unsigned long, ...) = dlsym(RTLD_NEXT, "ioctl");
		return real(fd, request, out);
	}
	char *rest = getenv("FC_PAD");
	struct input_id id;
	id.bustype = strtol(rest, &rest, 16);
	id.vendor = strtol(rest, &rest, 16);
	id.product = strtol(rest, &rest, 16);
	id.version = strtol(rest, &rest, 16);
	long axes = strtol(rest, &rest, 16);

	int number = _IOC_NR(request), axis = number - _IOC_NR(EVIOCGABS(0));
	memset(out, 0, _IOC_SIZE(request));
	if (number == _IOC_NR(EVIOCGID)) {
		memcpy(out, &id, sizeof id);
	} else if (number == _IOC_NR(EVIOCGNAME(0))) {
		strcpy(out, "Pad");
	} else if (number == _IOC_NR(EVIOCGBIT(0, 0))) {
		set(out, EV_KEY);
		set(out, EV_ABS);
	} else if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
		memcpy(out, &axes, sizeof axes);
	} else if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
		for (int code; (code = strtol(rest, &rest, 16));) {
			set(out, code);
		}
	} else if (axis >= 0 && axis < ABS_CNT) {
		int reach = axis >= ABS_HAT0X ? 1 : 32767;
		*(struct input_absinfo *)out = (struct input_absinfo){.minimum = -reach, .maximum = reach};
	}
	return 0;
}
